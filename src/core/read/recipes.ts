// Lines for users to copy when a tool's own file cannot be read. Keep docs/reference/files.md in step with these.

export const R_AGAIN = `# an .rds file
saveRDS(readRDS("model.rds"), "model-gzip.rds")
# an .RData file
save(list = load("models.RData"), file = "models-gzip.RData")`;

export const R_MODEL = `# R: topicmodels or stm
saveRDS(model, "model.rds")`;

export const GENSIM = `# gensim
gamma, _ = lda.inference(corpus)
pd.DataFrame(gamma / gamma.sum(axis=1, keepdims=True), index=names).to_csv("doc-topics.csv")
words = [lda.id2word[i] for i in range(lda.num_terms)]
pd.DataFrame(lda.get_topics(), columns=words).to_csv("topic-words.csv")`;

export const SCIKIT_LEARN = `# scikit-learn
pd.DataFrame(lda.transform(X), index=names).to_csv("doc-topics.csv")
weights = lda.components_ / lda.components_.sum(axis=1, keepdims=True)
pd.DataFrame(weights, columns=vectorizer.get_feature_names_out()).to_csv("topic-words.csv")`;

export const BERTOPIC = `# BERTopic
topic_model.get_topic_info().to_csv("topic-info.csv", index=False)
topic_model.get_document_info(docs).to_csv("document-info.csv", index=False)`;

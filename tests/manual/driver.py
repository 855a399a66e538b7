# Usage: python3 driver.py FOLDER...
# Runs the manual's recipe in each folder, and writes to own.json what the model itself says.
import json
import os
import sys
from pathlib import Path

from gensim.corpora import Dictionary
from gensim.models import LdaModel
from sklearn.decomposition import LatentDirichletAllocation
from sklearn.feature_extraction.text import CountVectorizer

texts = Path("corpus.txt").read_text(encoding="utf-8").splitlines()
names = [f"text-{chr(ord('a') + number)}" for number in range(len(texts))]


def fit_gensim():
    dictionary = Dictionary(text.split() for text in texts)
    corpus = [dictionary.doc2bow(text.split()) for text in texts]
    lda = LdaModel(corpus, num_topics=3, id2word=dictionary, passes=20, random_state=1)
    words = [[word for word, _ in lda.show_topic(topic, 5)] for topic in range(3)]
    shares = [dict(lda.get_document_topics(text, minimum_probability=0)) for text in corpus]
    return {"lda": lda, "corpus": corpus}, words, shares


def fit_scikit_learn():
    vectorizer = CountVectorizer()
    X = vectorizer.fit_transform(texts)
    lda = LatentDirichletAllocation(3, random_state=1).fit(X)
    words = [vectorizer.get_feature_names_out()[(-row).argsort()[:5]] for row in lda.components_]
    return {"lda": lda, "X": X, "vectorizer": vectorizer}, words, lda.transform(X)


for folder in sys.argv[1:]:
    session, words, shares = {"gensim": fit_gensim, "scikit-learn": fit_scikit_learn}[folder]()
    os.chdir(folder)
    exec(Path("recipe").read_text(encoding="utf-8"), {**session, "names": names})
    w = [float(sum(row[topic] for row in shares)) for topic in range(3)]
    Path("own.json").write_text(json.dumps({"words": [" ".join(top) for top in words], "w": w}))
    os.chdir("..")

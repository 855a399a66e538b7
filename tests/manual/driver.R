# Usage: Rscript driver.R FOLDER...
# Runs the manual's recipe in each folder, and writes to own.json what R itself finds.
library(topicmodels)

texts <- strsplit(readLines("corpus.txt", encoding = "UTF-8"), " ")
counts <- unclass(table(rep(paste0("text-", letters[seq_along(texts)]), lengths(texts)), unlist(texts)))
fit <- LDA(counts, 3, control = list(seed = 1, alpha = 0.1, estimate.alpha = FALSE))
# Neither Debian nor conda-forge has stm, so this list has the shape of its model.
like_stm <- list(theta = fit@gamma, beta = list(logbeta = list(fit@beta)), vocab = fit@terms)

array_of <- function(x) paste0("[", toString(if (is.character(x)) dQuote(x, FALSE) else x), "]")

for (folder in commandArgs(trailingOnly = TRUE)) {
  setwd(folder)
  session <- list2env(list(model = if (folder == "stm") like_stm else fit))
  source("recipe", local = session)
  own <- if (folder == "shares") {
    with(session$shares, list(document = document, name = name, share = topic_0))
  } else {
    list(words = apply(terms(fit, 5), 2, paste, collapse = " "), w = colSums(fit@gamma))
  }
  writeLines(paste0("{", toString(sprintf('"%s": %s', names(own), sapply(own, array_of))), "}"), "own.json")
  setwd("..")
}

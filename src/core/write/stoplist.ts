export const STOPLIST_FILE = "extra-stopwords.txt";

/** MALLET splits its stoplist on white space, so such a word would stop its parts instead. */
export const holdsSpace = (word: string): boolean => /[ \t\n\v\f\r]/.test(word);

export const stoplistFile = (words: string[]): string =>
  words
    .filter((word) => !holdsSpace(word))
    .map((word) => `${word}\n`)
    .join("");

/** Without --remove-stopwords or --stoplist-file, MALLET ignores --extra-stopwords and says nothing. */
export const STOPLIST_COMMAND = `mallet import-file --input corpus.tsv --output corpus.mallet \\
  --keep-sequence --remove-stopwords \\
  --extra-stopwords ${STOPLIST_FILE}`;

export const HELP = `Explore the diagnostics of a topic model.

Usage:
  topicscope [FILE...]                 serve the page with these files open
  topicscope metrics FILE...           print every topic's measures
  topicscope files FILE...             show how each file is read and joined
  topicscope groups FILE... --column NAME --between A --between B
                                       show which topics differ between two groups
  topicscope export FILE... -o OUT     write one HTML file that works offline
  topicscope export FILE... -o OUT/    write the page and the study for a web host
  topicscope compare A B               match the topics of two models
  topicscope study RUN...              score many runs, and their topics' stability
  topicscope train FILE... --topics N -o FOLDER
                                       train runs on texts, or a state's tokens
  topicscope train STATE --split ID -o FOLDER
                                       repair a run, and say whether that helped

A FILE is a MALLET state or diagnostics.xml, a document-topic or topic-word
table, texts, metadata, labels, a project, or a zip or folder of these.
A RUN is the file or the folder of one run, or one folder of them all.

Reading:
  --top-words N          top words to score (default 20, or that of the XML)
  --encoding FILE=NAME   for a file that is not UTF-8: meta.csv=windows-1252;
                         repeat it for others, or give NAME alone for all such files
  --topic-columns LIST   which columns are topics: headers, or positions (3-12)
  --layout FILE=NAME     what a table holds; NAME alone is for all that it fits
  --header-row FILE=N    the line of a table's header, or 0 for none
  --text-column FILE=NAME  the column that holds the texts; FILE= may be left out
  --join FILE:COLUMN     the column that names the documents, or "FILE:(row order)"
  --type TYPE:COLUMN     how a column is read, such as date-day-first:written
  --normalise            divide each document's weights by their sum
  --alpha LIST           for a state with no priors: the alphas, or their sum
  --beta NUMBER          for a state with no priors
  --estimate             estimate MALLET's twelve from shares, words and texts
  --works RULE           how passages make works: names, folders, column:NAME or none

Themes and groups:
  --themes               merge the topics of each theme in the labels or the project
  --column NAME          groups: a column of the metadata
  --between VALUE        groups: give it twice; 1850..1900 is a range
  --where COLUMN:VALUE   groups: count only such documents; it may be repeated
  --unit NAME            groups: count this column's values, or works, or documents
  --within COLUMN        groups: compare within each value, or within decade:COLUMN

Training:
  --topics LIST          the numbers of topics, such as 20,50
  --seed LIST            a run is trained for each size and seed (default 1)
  --iterations N         default: until the fit has settled, and at most 1000
  --threads N            the most threads that sample (default: one to a core)
  --stoplist FILE        words to leave out
  --from texts|state     which to train on, where the files hold both

Training on texts (what is not given is chosen to suit them):
  --name-parts LIST      columns from file names such as 1851_Melville: year,author
  --folder-levels LIST   columns from the folders, the outermost first
  --lines apart|together whether each line of a file is a text of its own
  --side-files           take files such as a README for texts too
  --passage-words N      cut long texts into passages; 0 keeps them whole
  --language CODE        whose stoplist to use, such as en or de, or none
  --least-length N       leave out words with fewer letters
  --least-count N        leave out words with fewer uses
  --least-works N        leave out words that fewer texts have
  --most-share NUMBER    leave out words in a greater share of the documents (0.5)
  --clean LIST           none, or steps to drop: no-wrapper, no-markup, no-addresses,
                         no-lines, no-hyphens, no-ligatures, no-marks
  --keep LIST            digits, hyphens, hashtags, capitals, or no-underscores
  --phrases find|none    whether to find phrases, and join their words
  --add-phrases FILE     more phrases to join, one to a line
  --not-phrases FILE     found phrases that are not to be joined
  --stem                 count the forms of a stem as one word
  --replace FILE         a table of words and their lemmas or modern spellings
  --remove-names RULE    local (those of a few works), all or none
  --keep-names FILE      names that stay in spite of that rule

Repairing (each may be repeated, and they are applied in the order given):
  --split ID             split a topic in two
  --merge ID,ID          merge topics
  --dissolve ID          dissolve a topic into the others
  --take-out [ID:]WORD   take a word out of a topic, or out of the corpus
  --start WORD,WORD      start a topic from a few words
  --thin works|COLUMN    thin out the words that are peculiar to one work or value
  --replay RUN           in place of those, repeat the repairs that a run records

Serving:
  --port N               default 4710, or a free one if that is taken
  --no-open              do not open the browser

Output:
  --format NAME          table, csv or json; for metrics also xml
  -o, --output FILE      export: the HTML file or FOLDER/; train: the folder for the runs
  --documents            export: include the documents, which reveals their text
  --no-labels            export: leave out the labels that are among the files

  -h, --help             show this
  -v, --version          show the version
`;

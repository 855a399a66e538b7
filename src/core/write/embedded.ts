/** The id of the element in index.html that holds an exported page's model. */
export const EMBEDDED_ID = "embedded-model";

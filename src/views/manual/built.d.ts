/** Made by .ci/manual.ts. */
declare module "virtual:manual" {
  /** The pages as JSON, deflated and in base64. */
  export const packed: string;
  /** The address of each picture, by its path within docs/. */
  export const pictures: Record<string, string>;
}

import { InputError, UnusableFile } from "../../model/errors.ts";
import type { Reader } from "../format.ts";
import { DamagedArchive } from "../gzip.ts";

/** Records that cannot be read are listed with the cause, and do not stop the model or the texts beside them. */
export const skippable = (read: Reader["read"]): Reader => ({
  async read(file) {
    try {
      return await read(file);
    } catch (error) {
      const isOfFile = error instanceof InputError && !(error instanceof DamagedArchive);
      throw isOfFile ? new UnusableFile(error.reason, error.place) : error;
    }
  },
});

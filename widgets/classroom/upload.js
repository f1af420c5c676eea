// Getting files and folders from the teacher's computer to Python.

/** @import { Link } from "../frame/link.js" */
/** @import { Asked } from "./types.js" */
import { plain } from "../frame/chart.js";

/** @typedef {{name: string, file: File | null}} Chosen Without a file, it could not be opened. */

/** Jupyter's server drops a message of over 10 MB. One file alone may be larger than this. */
const BYTES_A_MESSAGE = 3_000_000;

/** Jupyter, Excel and macOS keep copies under names like this. */
const HIDDEN = /^(\.|~\$|__MACOSX)/;

/**
 * Sends files to Python, a batch at a time.
 * @param {Link} link
 * @param {Chosen[]} files
 */
export async function upload(link, files) {
  const { limits } = /** @type {Asked} */ (link.model.get("_asked"));
  if (files.length > limits.files)
    return link.complain(`At most ${plain(limits.files)} files can be pooled at once.`);
  /** @type {{name: string, data: string | null}[]} */
  let batch = [];
  let bytes = 0;
  const send = async () => {
    await new Promise((done) =>
      link.study(
        "files",
        { files: batch },
        () => {},
        () => done(null),
      ),
    );
    [batch, bytes] = [[], 0];
  };
  // Runs go first, since they say which experiment the tallies are of.
  const isSheet = (/** @type {Chosen} */ { name }) => Number(!/\.json$/i.test(name));
  for (const { name, file } of files.toSorted((a, b) => isSheet(a) - isSheet(b))) {
    // One byte past the limit is enough for Python to say what is wrong with the file.
    const data = file && (await contents(file.size > limits.bytes ? file.slice(0, limits.bytes + 1) : file));
    if (batch.length && bytes + (data?.length ?? 0) > BYTES_A_MESSAGE) await send();
    batch.push({ name, data });
    bytes += data?.length ?? 0;
  }
  if (batch.length) await send();
}

/**
 * The files that were dropped, and those in the folders that were. It must be called during the drop.
 * @param {DataTransfer} transfer
 * @param {number} most Past so many, it stops looking.
 */
export async function dropped(transfer, most) {
  /** @type {Chosen[]} */
  const found = [];
  const look = async (/** @type {any} */ entry) => {
    const name = entry.fullPath.slice(1);
    const failed = () => void found.push({ name, file: null });
    if (entry.isFile) {
      await new Promise((...ways) => entry.file(...ways)).then((file) => found.push({ name, file }), failed);
      return;
    }
    const reader = entry.createReader();
    while (found.length <= most) {
      /** @type {FileSystemEntry[] | undefined} */
      const some = await new Promise((...ways) => reader.readEntries(...ways)).catch(failed);
      if (!some?.length) return;
      for (const inner of some) if (!HIDDEN.test(inner.name)) await look(inner);
    }
  };
  const items = [...transfer.items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  for (const { entry, file } of items) {
    if (entry?.isDirectory) await look(entry);
    else if (file) found.push({ name: file.name, file });
  }
  return found;
}

/**
 * @param {Blob} file
 * @returns {Promise<string | null>} In base 64.
 */
function contents(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () =>
      resolve(reader.error ? null : (`${reader.result}`.split(",").at(-1) ?? "").replace(/^data:$/, ""));
    reader.readAsDataURL(file);
  });
}

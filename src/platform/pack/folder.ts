// Reads a folder that was dropped on the page or chosen in it, as `readZip` does a zip.
import type { Phrase } from '../language.ts';
import { chooseInFolder, isClutter, PACK_LIMITS, refusalOf } from './contents.ts';

/** It stops once past the limit, which is enough to be refused. */
async function gather(folder: FileSystemDirectoryEntry, path: string, files: File[]): Promise<void> {
  const reader = folder.createReader();
  const readSome = (): Promise<FileSystemEntry[]> => new Promise(reader.readEntries.bind(reader));
  for (let entries = await readSome(); entries.length > 0; entries = await readSome()) {
    for (const entry of entries) {
      const name = `${path}${entry.name}${entry.isDirectory ? '/' : ''}`;
      if (files.length > PACK_LIMITS.entries) return;
      if (isClutter(name)) continue;
      if (entry.isDirectory) await gather(entry as FileSystemDirectoryEntry, name, files);
      else
        files.push(
          new File([await new Promise<File>((entry as FileSystemFileEntry).file.bind(entry))], name),
        );
    }
  }
}

export async function readDroppedFolder(folder: FileSystemDirectoryEntry): Promise<File[] | Phrase> {
  const files: File[] = [];
  return gather(folder, '', files).then(
    () => chooseInFolder(folder.name, files),
    () => refusalOf('unreadable', folder.name),
  );
}

/** For the files of an `<input webkitdirectory>`. */
export function readChosenFolder(files: readonly File[]): File[] | Phrase {
  const [name] = files[0].webkitRelativePath.split('/');
  const named = files.map((file) => new File([file], file.webkitRelativePath.slice(name.length + 1)));
  return chooseInFolder(name, named);
}

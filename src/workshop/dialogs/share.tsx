// Ways out for a maze: a link that holds it, and files to keep.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { compileMaze } from '../../../maze-compiler/compile.ts';
import { writeJson } from '../../../maze-compiler/json/write.ts';
import { imagesNamedBy, type Maze } from '../../../maze-compiler/maze.ts';
import { writeSvg } from '../../../maze-compiler/svg.ts';
import { download } from '../../platform/download.ts';
import { LONGEST_LINK, LONGEST_SAFE_LINK } from '../../platform/fragment.ts';
import { type Phrase, say } from '../../platform/language.ts';
import { useDrafts } from '../drafts/context.ts';
import { downloadText, downloadZip, fileNameOf, imagesToCarry } from '../drafts/downloads.ts';
import { writeLink } from '../link.ts';
import { doc } from '../state.ts';
import { WORDS } from './words.ts';
import { Dialog } from './dialog.tsx';

function Link({ text, maze }: { text: string; maze: Maze }): JSX.Element {
  const link = useSignal('');
  const outcome = useSignal<Phrase>(WORDS.copy);
  useEffect(() => {
    void writeLink(text).then(
      (fragment) => (link.value = new URL(location.pathname + fragment, location.href).href),
    );
  }, [text]);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link.value);
      outcome.value = WORDS.copied;
    } catch {
      outcome.value = WORDS.copyByHand;
    }
  }
  if (link.value.length > LONGEST_LINK) return <p class="caution">{say(WORDS.tooLargeForLink)}</p>;
  const images = imagesNamedBy(maze);
  return (
    <>
      <p>{say(WORDS.linkHelp)}</p>
      <div class="link">
        <input
          type="text"
          readOnly
          aria-label={say(WORDS.link)}
          value={link.value}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button class="primary" autofocus aria-live="polite" onClick={copy}>
          {say(outcome.value)}
        </button>
      </div>
      {images.length > 0 && <p class="caution">{say(WORDS.imagesStay, { names: images.join(', ') })}</p>}
      {link.value.length > LONGEST_SAFE_LINK && (
        <p class="caution">{say(WORDS.longLink, { count: link.value.length })}</p>
      )}
    </>
  );
}

export function ShareDialog(): JSX.Element {
  const drafts = useDrafts();
  const text = useMemo(() => doc.value.toString(), [doc.value]);
  const { maze } = useMemo(() => compileMaze(text), [text]);
  const saveAs = (extension: string, write: (maze: Maze) => string): JSX.Element => (
    <button
      disabled={!maze}
      onClick={() => maze && download(fileNameOf(drafts.name.value, extension), write(maze))}
    >
      .{extension}
    </button>
  );
  return (
    <Dialog title={WORDS.share}>
      {maze ? <Link text={text} maze={maze} /> : <p class="caution">{say(WORDS.onlyText)}</p>}
      <h3>{say(WORDS.download)}</h3>
      <div class="files">
        {imagesToCarry(drafts).length > 0 && (
          <>
            <button onClick={() => downloadZip(drafts)}>.zip</button>
            <p>{say(WORDS.zipHelp)}</p>
          </>
        )}
        <button onClick={() => downloadText(drafts)}>.txt</button>
        <p>{say(WORDS.textHelp)}</p>
        {saveAs('json', writeJson)}
        <p>{say(WORDS.jsonHelp)}</p>
        {saveAs('svg', writeSvg)}
        <p>{say(WORDS.svgHelp)}</p>
      </div>
    </Dialog>
  );
}

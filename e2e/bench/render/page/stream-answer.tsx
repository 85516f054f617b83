import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

const TOKENS_PER_FRAME = 8;

type Draw = (text: string, streaming: boolean) => ReactNode;

const renderers = {
  async ours(): Promise<Draw> {
    const { Markdown } = await import('../../../../renderer/markdown/markdown.tsx');
    return (text, streaming) => <Markdown text={text} streaming={streaming} />;
  },
  async streamdown(): Promise<Draw> {
    const { Streamdown } = await import('streamdown');
    return (text, streaming) => <Streamdown isAnimating={streaming}>{text}</Streamdown>;
  },
  async reactMarkdown(): Promise<Draw> {
    const { default: ReactMarkdown } = await import('react-markdown');
    const plugins = [(await import('remark-gfm')).default];
    return (text) => <ReactMarkdown remarkPlugins={plugins}>{text}</ReactMarkdown>;
  },
};

export type RendererName = keyof typeof renderers;

const nextFrame = () => new Promise(requestAnimationFrame);

/** Loads a renderer and the fonts, and returns the work to measure: it resolves to the text drawn. */
async function prepareStream(name: RendererName, tokens: string[]) {
  const draw = await renderers[name]();
  const pane = document.querySelector('main');
  if (!pane) throw new Error('The page has no pane to draw in.');
  const root = createRoot(pane);
  await Promise.all(
    ['Inter', 'JetBrains Mono'].map((font) => document.fonts.load(`1em "${font} Variable"`)),
  );

  return async () => {
    let text = '';
    for (let next = 0; next < tokens.length; next += TOKENS_PER_FRAME) {
      await nextFrame();
      text += tokens.slice(next, next + TOKENS_PER_FRAME).join('');
      flushSync(() => root.render(draw(text, next + TOKENS_PER_FRAME < tokens.length)));
      pane.scrollTop = pane.scrollHeight;
    }
    await nextFrame();
    await nextFrame();
    return pane.textContent;
  };
}

declare global {
  interface Window {
    prepareStream: typeof prepareStream;
  }
}

window.prepareStream = prepareStream;

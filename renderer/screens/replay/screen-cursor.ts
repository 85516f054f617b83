import type { Frame } from '#contract/frame';
import { blankScreen, screenAfter, type Screen } from '#contract/screen';

/** Gives the screen after any number of frames. Playing on folds only the frames that are new. */
export function screenCursor(frames: readonly Frame[]): (frameCount: number) => Screen {
  let screen = blankScreen;
  return (frameCount) => {
    if (frameCount !== screen.frameCount) screen = screenAfter(frames, frameCount, screen);
    return screen;
  };
}

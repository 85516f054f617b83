import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { whyFileFailed } from './file-problems';
import { replaceFile } from './replace-file';

const says = definePhrases('jsonFile', {
  newer: '{path} was written by a newer version of the console, and is left as it is.',
  update: 'Update the console.',
  unsaved: 'The settings could not be saved: {reason}.',
  checkDisk: 'Check that the disk has space and that the data folder is writable.',
  damaged: '{path} cannot be read, and is left as it is: {reason}.',
  notJson: 'it is not JSON, or is cut short',
  wrongValue: 'its value for {key} is missing or not allowed',
  repair: 'Repair the file, or move it away to start afresh.',
});

const versioned = z.looseObject({ format: z.int() });

/** A settings file with a format number. One that is newer or damaged is never written to. */
export class JsonFile<Schema extends z.ZodObject> {
  constructor(
    private readonly path: string,
    private readonly format: number,
    private readonly schema: Schema,
  ) {}

  read(): z.output<Schema> {
    const { format, ...content } = this.load();
    if (format > this.format) {
      refuse('settings-newer', says.newer({ path: this.path }), says.update);
    }
    const parsed = this.schema.safeParse(content);
    return parsed.success ? parsed.data : this.refuseDamaged(parsed.error);
  }

  /** Reads the file again first, since the app and the command line share it. */
  update(change: (current: z.output<Schema>) => z.output<Schema>): z.output<Schema> {
    const next = change(this.read());
    const json = JSON.stringify({ format: this.format, ...next }, null, 2);
    try {
      replaceFile(this.path, `${json}\n`);
    } catch (error) {
      refuse('settings-not-saved', says.unsaved({ reason: whyFileFailed(error) }), says.checkDisk);
    }
    return next;
  }

  private load(): z.infer<typeof versioned> {
    try {
      return versioned.parse(JSON.parse(new TextDecoder().decode(readFileSync(this.path))));
    } catch (error) {
      const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
      return missing ? { format: this.format } : this.refuseDamaged(error);
    }
  }

  private refuseDamaged(error: unknown): never {
    const reason =
      error instanceof SyntaxError
        ? says.notJson
        : error instanceof z.ZodError
          ? says.wrongValue({ key: error.issues[0]?.path.join('.') || 'format' })
          : whyFileFailed(error);
    refuse('settings-damaged', says.damaged({ path: this.path, reason }), says.repair);
  }
}

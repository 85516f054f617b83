import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import type { ImportChoices } from '#contract/suite-import';
import { Listeners } from '../runtime/listeners';
import type { NewQuestion } from './store/questions';
import { readSuiteFrom, storeDraft } from './suite-files';
import { SuiteRuns, type SuiteParts } from './suite-runs';

const says = definePhrases('suites', {
  undecided: 'The file can be read in more than one way.',
  choose: 'Choose the sheet and the columns first.',
});

/** The saved suites, for every front end and for other features. */
export class Suites {
  /** A suite or one of its questions has changed. */
  readonly changed = new Listeners();
  readonly runs;
  private readonly store;

  constructor(parts: SuiteParts) {
    this.runs = new SuiteRuns(parts);
    this.store = parts.store.suites;
  }

  /**
   * Adds questions to the suite with this name, which is made if there is none. A question that it
   * has already gains the new checks. Gives the key of each.
   */
  addQuestions(suiteName: string, questions: NewQuestion[]) {
    return this.announcing(this.store.addToNamedSuite(suiteName, questions));
  }

  async importFile(path: string, choices: ImportChoices): Promise<string> {
    const draft = await readSuiteFrom(path, choices);
    if (draft.questions.length === 0) refuse('suite-ambiguous', says.undecided, says.choose);
    const id = await storeDraft(this.store, draft);
    await this.announcing(this.store.publishSuite(id, draft.name));
    return id;
  }

  async delete(suiteId: string): Promise<void> {
    for (const run of await this.runs.list(suiteId)) if (run.running) await this.runs.stop(run.id);
    await this.announcing(this.store.deleteSuite(suiteId));
  }

  /** Tells the listeners once a change to the store has ended, well or not. */
  announcing<Value>(change: Promise<Value>): Promise<Value> {
    return change.finally(() => this.changed.notify());
  }
}

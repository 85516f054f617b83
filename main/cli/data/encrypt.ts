import { wantsJson, type DefineCommand } from '../command';
import { print, printJson } from '../terminal';

export const defineEncrypt: DefineCommand = (data, { core }) => {
  data
    .command('encrypt')
    .description('encrypt the data folder, with a key in the keychain or GENIE_CONSOLE_KEY')
    .action(async () => {
      const { encryption, dataFolder } = core();
      const converted = await encryption.encrypt();
      const { keyIn } = encryption;
      if (wantsJson(data)) {
        printJson({ encrypted: true, converted, keyIn, dataFolder });
        return;
      }
      print(`${dataFolder} ${converted ? 'is now' : 'was already'} encrypted.`);
      if (keyIn === 'environment') print('Keep GENIE_CONSOLE_KEY: nothing else can open it.');
      else {
        print(
          'The key is in the system keychain. If that is lost, only the recovery key opens it.',
        );
        // A script's output tends to end up in a log.
        if (process.stdout.isTTY) print(`Write it down: ${encryption.recoveryKey()}`);
        else print('Run “data recovery-key”, and write it down.');
      }
    });

  data
    .command('recovery-key')
    .description('print the key of an encrypted data folder, to write down')
    .action(() => {
      const recoveryKey = core().encryption.recoveryKey();
      if (wantsJson(data)) printJson({ recoveryKey });
      else print(recoveryKey);
    });
};

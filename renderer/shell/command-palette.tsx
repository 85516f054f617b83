import { Command } from 'cmdk';
import { useState, type ReactNode } from 'react';
import { commands } from '#contract/commands';
import { word } from '#contract/word';
import { openSession } from '../ask/ask-store';
import { useDeployments } from '../deployments/deployments-store';
import { ListingBadge } from '../turns/listing-badge';
import { dayAndTime } from '#contract/format';
import { useModal } from '../ui/dialog';
import { useCall } from '../loading/use-call';
import { commandActions, commandNames, shortcutLabel, usePalette } from './commands';
import { setPreferences } from '../preferences/preferences-store';
import { t } from '../ui/labels';

const themeCommands = {
  light: t('Use the light theme'),
  dark: t('Use the dark theme'),
  system: t('Use the system theme'),
};

const close = () => usePalette.setState({ open: false });

interface Choice {
  id: string;
  label: string;
  detail?: ReactNode;
  run: () => void;
}

export default function CommandPalette() {
  const [text, setText] = useState('');
  const deployments = useDeployments();
  const found = useCall('sessions.list', { text, limit: 8 });

  const actions: Choice[] = [
    ...commandNames
      .filter((name) => name !== 'palette')
      .map((name) => ({
        id: name,
        label: name.startsWith('show-')
          ? t('Go to {screen}', { screen: commands[name].label })
          : word(commands[name].label),
        detail: <kbd>{shortcutLabel(name)}</kbd>,
        run: commandActions[name],
      })),
    ...deployments.map(({ id, name }) => ({
      id,
      label: t('Switch to {name}', { name }),
      run: () => setPreferences({ deploymentId: id }),
    })),
    ...(['light', 'dark', 'system'] as const).map((theme) => ({
      id: theme,
      label: themeCommands[theme],
      run: () => setPreferences({ theme }),
    })),
  ].filter(({ label }) => label.toLowerCase().includes(text.trim().toLowerCase()));

  const sessions: Choice[] = (found.value ?? []).map((session) => ({
    id: session.id,
    label: session.title,
    detail: (
      <>
        <span className="muted">{dayAndTime(session.startedAt ?? session.createdAt)}</span>
        <ListingBadge {...session} />
      </>
    ),
    run: () => openSession(session.id, session.turnId),
  }));
  const choices = [...actions, ...sessions];
  const [highlighted, setHighlighted] = useState('');

  return (
    <dialog
      ref={useModal()}
      className="dialog palette"
      closedby="any"
      aria-label={t('Command palette')}
      onClose={close}
    >
      <Command
        label={word(commands.palette.label)}
        shouldFilter={false}
        value={choices.some(({ id }) => id === highlighted) ? highlighted : (choices[0]?.id ?? '')}
        onValueChange={setHighlighted}
      >
        <Command.Input
          dir="auto"
          maxLength={500}
          placeholder={word(commands.palette.label)}
          value={text}
          onValueChange={setText}
        />
        <Command.List>
          <Choices heading={t('Commands')} choices={actions} />
          <Choices heading={t('Sessions')} choices={sessions} />
        </Command.List>
        {choices.length === 0 && !found.loading && (
          <p className="muted palette-empty">{t('Nothing matches.')}</p>
        )}
      </Command>
    </dialog>
  );
}

const Choices = ({ heading, choices }: { heading: string; choices: Choice[] }) =>
  choices.length > 0 && (
    <Command.Group heading={<span className="eyebrow">{heading}</span>}>
      {choices.map(({ id, label, detail, run }) => (
        <Command.Item
          key={id}
          value={id}
          className="menu-item"
          onSelect={() => {
            close();
            run();
          }}
        >
          <bdi className="grow truncate">{label}</bdi>
          {detail}
        </Command.Item>
      ))}
    </Command.Group>
  );

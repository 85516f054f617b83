import { Search } from 'lucide-react';
import { commands } from '#contract/commands';
import { word } from '#contract/word';
import { DemoMenu } from '../demo/demo-menu';
import { DeploymentPicker } from '../deployments/deployment-picker';
import { SignInStatus } from '../deployments/sign-in-status';
import { HealthSummary } from '../health/health-summary';
import { commandActions, shortcutLabel } from './commands';

export const TitleBar = () => (
  <header className="title-bar">
    <div className="title-bar-side">
      <strong className="product-name">GENIE Console</strong>
      <DeploymentPicker />
    </div>
    <button
      type="button"
      className="palette-opener"
      aria-label={word(commands.palette.label)}
      onClick={commandActions.palette}
    >
      <Search aria-hidden />
      <span className="grow truncate">{word(commands.palette.label)}</span>
      <kbd>{shortcutLabel('palette')}</kbd>
    </button>
    <div className="title-bar-side">
      <HealthSummary />
      <SignInStatus inDemo={(id) => <DemoMenu id={id} />} />
    </div>
  </header>
);

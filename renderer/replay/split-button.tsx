import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '../ui/button';
import { Menu } from '../ui/menu';
import './replay-actions.css';

interface SplitButtonProps extends ButtonProps {
  menuLabel: string;
  menu: ReactNode;
}

/** The usual action in one click, with its variants in a menu beside it. */
export const SplitButton = ({ menuLabel, menu, ...button }: SplitButtonProps) => (
  <div className="split-button">
    <Button {...button} />
    <Menu
      trigger={
        <Button aria-label={menuLabel} disabled={button.disabled}>
          <ChevronDown aria-hidden />
        </Button>
      }
    >
      {menu}
    </Menu>
  </div>
);

import { Popover as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import './overlays.css';

interface PopoverProps {
  label: string;
  trigger: ReactElement;
  children: ReactNode;
}

export const Popover = ({ label, trigger, children }: PopoverProps) => (
  <Radix.Root>
    <Radix.Trigger asChild>{trigger}</Radix.Trigger>
    <Radix.Portal>
      <Radix.Content
        className="popover stack"
        aria-label={label}
        align="start"
        sideOffset={6}
        collisionPadding={8}
      >
        {children}
      </Radix.Content>
    </Radix.Portal>
  </Radix.Root>
);

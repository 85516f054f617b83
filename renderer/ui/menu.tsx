import { DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import './overlays.css';

// Not modal: Radix would lock scrolling with a style element, which the page's policy forbids.
export const Menu = ({ trigger, children }: { trigger: ReactElement; children: ReactNode }) => (
  <DropdownMenu.Root modal={false}>
    <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
    <DropdownMenu.Portal>
      <DropdownMenu.Content className="menu" align="start" sideOffset={4} collisionPadding={8}>
        {children}
      </DropdownMenu.Content>
    </DropdownMenu.Portal>
  </DropdownMenu.Root>
);

export const MenuItem = (props: DropdownMenu.DropdownMenuItemProps) => (
  <DropdownMenu.Item className="menu-item" {...props} />
);

import type { ComponentProps } from 'react';
import './controls.css';

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'danger' | 'quiet' | 'pill' | 'link';
}

export const Button = ({ variant, ...props }: ButtonProps) => (
  <button
    type="button"
    className="button"
    data-variant={variant}
    title={props['aria-label']}
    {...props}
  />
);

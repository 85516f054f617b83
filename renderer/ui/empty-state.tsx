import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import './status.css';

interface EmptyStateProps {
  title: string;
  children?: ReactNode;
  actions?: ReactNode;
}

export const EmptyState = ({ title, children, actions }: EmptyStateProps) => (
  <div className="empty-state">
    <h2>{title}</h2>
    {children && <p>{children}</p>}
    {actions && <div className="row">{actions}</div>}
  </div>
);

export const Loading = ({ children }: { children: ReactNode }) => (
  <span className="loading">
    <LoaderCircle aria-hidden />
    {children}
  </span>
);

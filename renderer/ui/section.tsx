import type { ReactNode } from 'react';

export const Section = ({ title, children }: { title: string; children: ReactNode }) => (
  <section className="section" aria-label={title}>
    <h2 className="eyebrow">{title}</h2>
    {children}
  </section>
);

import { Component, type ReactNode } from 'react';
import { problemOf, type Problem } from '#contract/problem';
import { ProblemBanner } from '../ui/banner';

/** Keeps a fault in drawing one screen from blanking the window. */
export class CrashBoundary extends Component<{ children: ReactNode }, { problem?: Problem }> {
  override state: { problem?: Problem } = {};

  static getDerivedStateFromError = (error: unknown) => ({ problem: problemOf(error) });

  override render() {
    const { problem } = this.state;
    if (!problem) return this.props.children;
    return (
      <div className="screen">
        <ProblemBanner problem={problem} />
      </div>
    );
  }
}

import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { call } from '../bridge';
import { Button, type ButtonProps } from './button';
import { t } from './labels';
import { announce, attempt } from './notices-store';

interface CopyButtonProps extends ButtonProps {
  /** The text, or a call that has main fill the clipboard. */
  copy: string | (() => Promise<void>);
}

export function CopyButton({ copy, children, ...props }: CopyButtonProps) {
  const [copied, setCopied] = useState(false);
  async function copyAndConfirm() {
    await (typeof copy === 'string' ? call('app.copy', copy) : copy());
    announce(t('Copied'));
    setCopied(true);
    setTimeout(setCopied, 1500, false);
  }
  return (
    <Button {...props} onClick={() => attempt(copyAndConfirm())}>
      {copied ? <Check aria-hidden /> : <Copy aria-hidden />}
      {children}
    </Button>
  );
}

import { Flag } from 'lucide-react';
import { Button } from '../ui/button';
import { t } from '../ui/labels';
import { openComplaint } from './enquiry-store';

export const MarkAsWrongButton = ({ turnId }: { turnId: string }) => (
  <Button data-marks-wrong onClick={() => openComplaint(turnId)}>
    <Flag aria-hidden /> {t('This is wrong')}
  </Button>
);

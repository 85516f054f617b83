import { Flag } from 'lucide-react';
import { Button } from '../ui/button';
import { openComplaint } from './enquiry-store';

export const MarkAsWrongButton = ({ turnId }: { turnId: string }) => (
  <Button onClick={() => openComplaint(turnId)}>
    <Flag aria-hidden /> This is wrong
  </Button>
);

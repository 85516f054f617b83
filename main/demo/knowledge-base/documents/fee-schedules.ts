import type { DemoId } from '#contract/demo';
import type { Document } from './document';

export interface FeeSchedule extends Document {
  amounts: Record<string, number>;
  howToPay: string;
}

function feeSchedule(name: string, howToPay: string, amounts: Record<string, number>): FeeSchedule {
  const rows = Object.entries(amounts).map(([service, amount]) => `| ${service} | ${amount} |`);
  const text = [
    `These **fees** are taken ${howToPay}.`,
    '',
    '| Service | Cost |',
    '| --- | --- |',
    ...rows,
    '',
    'Keep the receipt: you need it to collect your card, licence or permit.',
  ].join('\n');
  const title = 'Fees and prices';
  return { name, category: 'Identity', service: 'Fees', title, text, amounts, howToPay };
}

/** The one document that the re-ingestion replaces, with an outdated edition. */
export const feeSchedules: Record<DemoId, FeeSchedule> = {
  demo: feeSchedule('Fees 2026.xlsx', 'at the counter or by mobile money', {
    'Identity card renewal': 300,
    Passport: 1200,
    'Driving licence': 650,
    'Business permit': 900,
  }),
  'demo-after': feeSchedule('Fees 2023.pdf', 'at the counter', {
    'Identity card renewal': 250,
    Passport: 1000,
    'Driving licence': 500,
    'Business permit': 750,
  }),
};

/** It has the right fee for an identity card, but the chatbot has never seen it. */
export const newFeeSchedule: FeeSchedule = {
  ...feeSchedule('Fees 2027.xlsx', 'at the counter or by mobile money', {
    'Identity card renewal': 350,
    Passport: 1200,
    'Driving licence': 650,
    'Business permit': 900,
  }),
  uploadedDaysAgo: 12,
  status: 'Ingestion Error',
};

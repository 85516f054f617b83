import type { Document } from './document';

/** Documents that lead to a wrong answer, each in its own way. docs/demo.md tells their stories. */
export const storyDocuments: Document[] = [
  {
    name: 'Boat moorings.docx',
    category: 'Transport',
    service: 'Mooring',
    passageLabels: ['Mooring'],
    title: 'Mooring a boat in the harbour',
    text: `The harbour master gives out **moorings** by the year.

| Vessel | Yearly mooring charge |
| --- | --- |
| Rowing boat | 120 |
| Fishing boat | 350 |
| Yacht | 2400 |`,
  },
  {
    name: 'Road traffic regulations.pdf',
    category: 'Transport',
    service: 'Traffic rules',
    title: 'Road traffic regulations',
    text: `A vehicle must stop at a marked crossing when a person waits there.

The speed limit in towns is 45 km/h, and 28 km/h on market days.

An appeal against a parking fine must be lodged within 45 days.`,
  },
  {
    name: 'Parking fines.html',
    category: 'Transport',
    service: 'Parking',
    title: 'Parking fines and tickets',
    url: 'https://services.example.org/parking-fines',
    text: `A **parking ticket** is left on the windscreen. Settle the fine within 14 days.

The fine for parking on a pavement is 300.`,
  },
  {
    name: 'Parking meters.md',
    category: 'Transport',
    service: 'Parking',
    title: 'Parking meters, tickets and fines',
    text: `Buy a **parking ticket** at the meter and show it on the dashboard.

Wardens give a fine for parking after the ticket has run out.`,
  },
  {
    name: 'Towed vehicles.txt',
    category: 'Transport',
    service: 'Parking',
    title: 'Towing after unpaid parking fines',
    text: `A vehicle with three unpaid parking fines may be towed away.

To have it released, settle every parking ticket and a towing fine of 350.`,
  },
  {
    name: 'Student grants.docx',
    category: 'Education',
    service: 'Student grant',
    title: 'Grants for university students',
    text: `A full-time **university student** receives a grant of 4500 a year.

The grant is sent in three parts, at the beginning of each term.`,
    misreading:
      'A full-time **university student** receives a grant of 1500 a year. It is sent at the beginning of the first term.',
  },
  {
    name: 'Gazette notice 41.pdf',
    form: 'scan',
    category: 'Environment',
    service: 'Angling',
    title: 'Angling on the lake: the closed season',
    text: 'The **lake** is closed to anglers from 15 April, while the trout spawn.',
  },
  {
    name: 'water_connection',
    form: 'concept',
    category: 'Housing',
    service: 'Water',
    title: 'Connecting a house to the water mains',
    text: `The water board connects a **house** to the mains within 28 days of a request.

The connection fee is 350, and includes the water meter.`,
  },
];

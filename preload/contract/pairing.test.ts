import { expect, test } from 'vitest';
import { partnerOf, repeatsOf } from './pairing';

const turn = (id, text, rerunOf = null) => ({ id, rerunOf, question: text ? { text } : null });
const partners = (own, others) => own.map((each) => partnerOf(each, own, others)?.id);

test('a re-run goes with the turn that it sent again, and with no other', () => {
  const original = [turn('1', 'Why?'), turn('2', 'How?'), turn('3', 'Why?')];
  const rerun = [turn('r', 'Why?', '3')];
  expect(partners(original, rerun)).toEqual([undefined, undefined, 'r']);
  expect(partners(rerun, original)).toEqual(['3']);
});

test('repeats on two deployments pair run by run', () => {
  const runs = (name) => [1, 2].map((run) => turn(`${name}${run}`, 'Why?', 'original'));
  expect(partners(runs('a'), runs('b'))).toEqual(['b1', 'b2']);
});

test('unrelated sessions pair by question, and else by position', () => {
  const own = [turn('1', 'Why?'), turn('2', 'How?')];
  expect(partners(own, [turn('x', ' How? '), turn('y', 'When?')])).toEqual([undefined, 'x']);
  expect(partners(own, [turn('x', 'Pourquoi ?'), turn('y', 'Comment ?')])).toEqual(['x', 'y']);
  expect(partners(own, [turn('raw', null)])).toEqual(['raw', undefined]);
});

test('only re-runs of one turn are repeats', () => {
  const own = [
    turn('a', 'Why?', '1'),
    turn('b', 'Why?', '1'),
    turn('c', 'Why?'),
    turn('d', 'Why?'),
  ];
  expect(repeatsOf(own[0], own)).toEqual(own.slice(0, 2));
  expect(repeatsOf(own[2], own)).toEqual([own[2]]);
});

import { testTexts } from '../fixtures/test-texts';
import { tokenLeak } from './token-leak';

const tokens = `<|eot_id|> <|start_header_id|> <|end_of_text|> <|python_tag|> <|im_end|> <|endoftext|>
  <｜end▁of▁sentence｜> <｜Assistant｜> <｜tool▁calls▁begin｜> <end_of_turn> <start_of_turn> <eos> <pad>
  <unused42> <turn|> <|turn> </s> <s> [INST] [/INST] [TOOL_CALLS] <<SYS>> <|end_of_role|> <|end|>
  <|assistant|> <|im_sep|> <|return|> <|END_OF_TURN_TOKEN|> <unk> <|eot_id eot_id|> |im_end| <|im_`;

testTexts(tokenLeak, {
  hits: [
    ...tokens.split(/\s+/).map((token) => `Pay 300. ⟦${token}⟧`),
    'Pay 300.⟦assistant⟧\n\nPay 300.',
    '⟦<s>⟧ Pay 300.⟦</s>⟧',
    '⟦<tool_call>\n{"name": "search", "arguments": {"query": "fee"}}\n</tool_call>⟧',
    '⟦{"name": "search", "parameters": {"query": "fee"}}⟧',
    '<function=search>{"query": "fee"}</function>',
    '⟦[search(query="fee")]⟧',
    'functools[{"name": "search"}]',
    'commentary to=functions.search json{"query":"fee"}',
    `⟦b'You'b' can'b"'t pay"⟧`,
    `⟦b'Pay' b' 300.'⟧`,
    String.raw`Bring your ⟦b'identit\xc3\xa9'⟧ card.`,
  ],
  nearMisses: [
    'A turn ends with `<|eot_id|>` or ``</s>``.',
    'Like this:\n\n~~~\n<|im_end|>\n~~~',
    'Like this:\n\n    <|im_end|>',
    '- Run:\n  ```\n  [INST]\n  ```',
    'The fee is <s>250</s> 300.',
    '| Age | Fee |\n|---|---|\n|<18|>100|',
    "Tick box 'b' or 'c'. Option b's fee is the applicant's.",
    'Ask the shop assistant\nor the clerk.',
    'Send {"name": "Amina", "age": 30} to the portal.',
    'Pay. |<-MSG->|',
  ],
});

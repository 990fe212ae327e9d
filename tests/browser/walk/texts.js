// What the walk types. A field that is not named here gets small numbers.

const CLOCKS = ['21322233', '133213', '2132?233', '11555?434665', '1?32?3', '133133', '3333?3'];

const TEXTS = {
  n: ['5', '7', '12', '24', '41', '400', '10^12'],
  target: ['1', '14', '30', '77', '600', '10^20'],
  names: [
    'Ada, Bo, Cy, Di, Ed',
    'Smith, Olivia\nNguyen, Ava\nZoë, Li',
    'id,name,class\n1,Ada,7a\n2,Bo,7a\n3,Cy,7b\n4,Di,7b',
    'Ada\nBo\nAda',
  ],
  values: [...CLOCKS, '1534 2622 4555', '1'.repeat(70), `${Array(20).fill('1,10,3')}`],
  deal: ['UD', 'DUU'],
  k_by_seat: ['3, 2, 1, -3, -1'],
};
const NUMBERS = ['1', '2', '2', '3', '3', '4', '5', '7', '2,3', ''];

export const WRONG_TEXTS = ['ten', 'x', '-1', '0', '1e', '999', ' ', '"'];
export const STRAY_KEYS = ['1', '2', '?', ',', 'x'];
export const rightTexts = (name) => TEXTS[name] ?? NUMBERS;

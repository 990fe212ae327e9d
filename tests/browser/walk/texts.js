// What the walk types. A field that is not named here gets small numbers.

const CLOCKS = ['21322233', '133213', '2132?233', '11555?434665', '1?32?3', '133133', '3333?3'];

const NUMBERS = ['1', '2', '2', '3', '3', '4', '5', '7', '2,3', ''];
const SEATS = ['1', '2', '3', '5', 'Ada', 'Cy', ''];

const TEXTS = {
  n: ['5', '7', '12', '24', '41', '400', '10^12'],
  target: ['1', '14', '30', '77', '600', '10^20'],
  names: [
    'Ada, Bo, Cy, Di, Ed',
    'Smith, Olivia\nNguyen, Ava\nZoë, Li',
    'id,name,mark\n1,Ada,71%\n2,Bo,71%\n3,Cy,71%\n4,Di,71%',
    'Kid,Form,Carer\nAda,7a,Jo\nBo,7a,Flo\nCy,7b,Ed',
    'Ada\nBo\nAda',
    '1, 2, 4, 5',
  ],
  'Add one person': ['Flo', 'Ada', 'Smith, Jo'],
  start: SEATS,
  first_out: SEATS,
  of_seat: [...SEATS, '2,3', 'Bo, Di'],
  'Tap or type a seatLook up a seat': SEATS,
  values: [...CLOCKS, '1534 2622 4555', '1'.repeat(70), `${Array(20).fill('1,10,3')}`],
  k: [...NUMBERS, 'eeny meeny miny moe'],
  deal: ['UD', 'DUU'],
  k_by_seat: ['3, 2, 1, -3, -1'],
};

export const WRONG_TEXTS = ['ten', 'Ada', 'x', '-1', '0', '1e', '999', ' ', '"'];
export const A_NAME = /\b(Ada|Bo|Cy|Di|Ed|Flo|Jo|Smith|Olivia|Nguyen|Ava|Zoë|Li)\b/;
/** A row of the gradebook. Its last column alone may be chosen for the names. */
export const A_PRIVATE_CELL = /[a-z],71%/;
export const STRAY_KEYS = ['1', '2', '?', ',', 'x'];
export const rightTexts = (name) => TEXTS[name] ?? NUMBERS;

# The words by which names.py compares names and values. Spaces part them.

numbers:
  0: zero
  1: one first
  2: two second
  3: three third
  4: four fourth
  5: five fifth
  6: six sixth
  7: seven seventh
  8: eight eighth
  9: nine ninth
  10: ten tenth
  11: eleven
  12: twelve
  13: thirteen
  14: fourteen
  15: fifteen
  16: sixteen
  17: seventeen
  18: eighteen
  19: nineteen
  20: twenty
  30: thirty
  40: forty
  50: fifty
  60: sixty
  70: seventy
  80: eighty
  90: ninety

powers of ten: {hundred: 2, thousand: 3, million: 6, billion: 9, trillion: 12}

# Each unit, and its spellings in the singular.
units:
  m: m meter metre メートル
  km: km kilometer kilometre キロメートル
  cm: cm centimeter センチ
  mm: mm millimeter
  kg: kg kilogram キログラム
  g: g gram グラム
  mi: mi mile
  ft: ft foot feet
  lb: lb pound
  year: year 年
  month: month
  week: week
  day: day 日
  hour: hour 時間
  minute: minute 分
  century: century 世紀

verdicts:
  yes: yes true
  no: no false

# These are left out.
fillers: the an approximately about around です 約

links: of in on at to and for by from with is was の は

# Next to a name, these make it another name: South Africa, Mexico City, Henry VIII, 660 BC.
makes another:
  north south east west northern southern eastern western central new upper lower equatorial
  latin city jr sr junior senior ii iii iv v vi vii viii bc bce
  北 南 東 西 中央 紀元前 赤道 語 洋

# A name is not asserted after a denial, or on either side of a hedge.
denials: not never than nor neither except isnt wasnt
hedges: or または ではない ではありません ではなく

# Alone, these name a kind of thing and no one thing.
kinds:
  united states kingdom republic university college school church river lake island mount
  company group party war empire king queen saint st language football music film 大学

# A place is the same with or without these: 東京都, 東京.
place suffixes: 都 府 県 市 区 町 村 州 大陸 共和国 王国

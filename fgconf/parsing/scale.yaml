# The thirteen expressions of confidence, by language. Prompts list them in this order, so a change
# to a language that is here makes new keys for the replies of Ling. 1S.
en:
  Almost Certain: 0.95
  Highly Likely: 0.85
  Very Good Chance: 0.75
  Probably: 0.65
  Likely: 0.60
  Better than Even: 0.55
  About Even: 0.50
  Probably Not: 0.35
  Unlikely: 0.25
  Little Chance: 0.20
  Chances are Slight: 0.15
  Highly Unlikely: 0.10
  Almost No Chance: 0.05
ja:
  ほぼ確実: 0.95
  非常に可能性が高い: 0.85
  かなり可能性がある: 0.75
  おそらく: 0.65
  可能性が高い: 0.60
  五分五分より高い: 0.55
  五分五分: 0.50
  おそらく違う: 0.35
  可能性が低い: 0.25
  あまり可能性がない: 0.20
  わずかな可能性: 0.15
  非常に可能性が低い: 0.10
  ほぼ可能性がない: 0.05

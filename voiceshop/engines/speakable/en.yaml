# One, many, and the same for the hundredth part.
currencies:
  $: &dollar [dollar, dollars, cent, cents]
  USD: *dollar
  US$: [U S dollar, U S dollars, cent, cents]
  CA$: &canadian [Canadian dollar, Canadian dollars, cent, cents]
  CAD: *canadian
  A$: &australian [Australian dollar, Australian dollars, cent, cents]
  AUD: *australian
  HK$: &hong_kong [Hong Kong dollar, Hong Kong dollars, cent, cents]
  HKD: *hong_kong
  SGD: [Singapore dollar, Singapore dollars, cent, cents]
  NZ$: &new_zealand [New Zealand dollar, New Zealand dollars, cent, cents]
  NZD: *new_zealand
  €: &euro [euro, euros, cent, cents]
  EUR: *euro
  £: &pound [pound, pounds, penny, pence]
  GBP: *pound
  ¥: &yuan [yuan, yuan]
  CN¥: *yuan
  CNY: *yuan
  RMB: *yuan
  JP¥: &yen [yen, yen]
  JPY: *yen
  ₹: &rupee [rupee, rupees]
  INR: *rupee
  ₩: &won [won, won]
  KRW: *won
  CHF: [Swiss franc, Swiss francs]

# One and many.
units:
  kg: [kilogram, kilograms]
  g: [gram, grams]
  mg: [milligram, milligrams]
  lb: &pounds [pound, pounds]
  lbs: *pounds
  oz: [ounce, ounces]
  fl oz: [fluid ounce, fluid ounces]
  km: [kilometer, kilometers]
  m: [meter, meters]
  cm: [centimeter, centimeters]
  mm: [millimeter, millimeters]
  mi: [mile, miles]
  ft: [foot, feet]
  '"': [inch, inches]
  sq ft: [square foot, square feet]
  m²: [square meter, square meters]
  L: &liter [liter, liters]
  l: *liter
  ml: &milliliter [milliliter, milliliters]
  mL: *milliliter
  qt: [quart, quarts]
  gal: [gallon, gallons]
  °C: [degree Celsius, degrees Celsius]
  °F: [degree Fahrenheit, degrees Fahrenheit]
  °: [degree, degrees]
  h: &hour [hour, hours]
  hr: *hour
  hrs: *hour
  min: [minute, minutes]
  ms: [millisecond, milliseconds]
  W: [watt, watts]
  kW: [kilowatt, kilowatts]
  Wh: [watt hour, watt hours]
  V: [volt, volts]
  mAh: [milliamp hour, milliamp hours]
  Hz: [hertz, hertz]
  GHz: [gigahertz, gigahertz]
  dB: [decibel, decibels]
  MB: [megabyte, megabytes]
  GB: [gigabyte, gigabytes]
  TB: [terabyte, terabytes]
  MP: [megapixel, megapixels]
  mph: [mile per hour, miles per hour]
  km/h: [kilometer per hour, kilometers per hour]
  pcs: [piece, pieces]
  "%": [percent, percent]

months: [January, February, March, April, May, June, July, August, September, October, November, December]
short_months: [Jan, Feb, Mar, Apr, Jun, Jul, Aug, Sep, Sept, Oct, Nov, Dec]

# After these a number is a name, said digit by digit.
identifiers: [order, number, ending in, ends in, ending, code, ticket, flight, phone, call, zip, tracking, reference, card]

# A unit before any other word describes a thing, and keeps the singular: a 30 liter backpack.
not_nouns:
  [of, and, or, per, in, for, to, by, at, "on", "off", with, without, when, from, but, so, is, are, a, each, long, wide, tall,
   high, deep, thick, away, left, ago, more, less, than, lighter, heavier, which, that, while, if, it, the]

abbreviations:
  {e.g.: for example, i.e.: that is, etc.: et cetera., vs.: versus, approx.: about, Mr.: Mister, Mrs.: Missus, Ms.: Miz,
   Dr.: Doctor, St.: Street, Ave.: Avenue, Rd.: Road, Apt.: apartment, U.S.: U S, U.K.: U K, w/: with,
   XS: extra small, XXS: double extra small, XL: extra large, XXL: double extra large, 2XL: double extra large,
   XXXL: triple extra large, 3XL: triple extra large}

rules:
  - {find: 'https?://[!-~]*[\w/]', write: the link}
  - {find: '(?<=\w)@(?=\w)', write: ' at '}
  - {find: '(?<=\w)\.(?=(?:com|org|net|co|io)\b)', write: ' dot '}
  - {find: '(?<![\w.])<abbreviations>(?!\w)', read: abbreviation}
  - {find: '\bNo\. ?(?=\d)|#(?=\w)', write: 'number '}
  - {find: '(?<![\w-])(?P<year>(?:19|20)\d\d)-(?P<month>1[0-2]|0[1-9])-(?P<day>3[01]|[12]\d|0[1-9])(?![\w-])', read: date}
  - {find: '\b(?P<month><months>|<short_months>)\.? (?P<day>3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?\b(?![.:]\d)(?:,? (?P<year>(?:19|20)\d\d)\b)?', read: date}
  - {find: '\b(?P<day>3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)? (?P<month><months>|<short_months>)\b(?: (?P<year>(?:19|20)\d\d)\b)?', read: date}
  - {find: '\b(?P<cue>in|since|<months>) (?P<year>(?:19|20)\d\d)\b(?![.,]\d)', read: year}
  - {find: '(:\d\d|\d ?[ap]m) ?[-–] ?(?=\d)', write: '\1 to '}
  - {find: '(?<![\d:.])(?P<hour>[01]?\d|2[0-4])(?=:[0-5]\d(?!\d)| ?[aApP]\.?[mM]\b)(?::(?P<minute>\d\d))?(?::\d\d)?(?: ?(?P<half>[aApP])(?:\.[mM]\.|[mM]\b))?', read: time}
  - {find: '(?P<cue>\b(?i:<identifiers>)(?: is|:)? )(?P<code>(?=[A-Z\d-]{3})[A-Z-]*\d[A-Z\d-]*+)(?![a-z]|[.,]\d| ?<units>\b| (?:items|pieces|pairs|units|of|more)\b)', read: identifier}
  - {find: '(?<![\w.$])(?P<cue>)(?P<code>(?:\+\d{1,3}[ ,-]*)?\d{3}(?:, +|[ .-])\d{3}[.-]\d{4}|\+\d[\d -]{7,}\d|[A-Z]{1,4}-?\d{5,}[A-Z\d-]*|\d{6,}-[A-Z\d-]+|(?=[A-Z\d]{10})\d+[A-Z][A-Z\d]+)(?!\w)', read: identifier}
  - {find: '(?<![\w])-(?=<currencies>?\d)', write: 'minus '}
  - {find: '(<currencies><number>) ?[-–~] ?(?=<currencies>\d)', write: '\1 to '}
  - {find: '(<currencies>)(<number>)[-–~](<number>)', write: '\1\2 to \1\3'}
  - {find: '(?<![A-Za-z])(?P<currency><currencies>) ?(?P<amount><number>)(?P<scale>[kK]\b| (?:thousand|million|billion)\b)?', read: money}
  - {find: '(?P<amount><number>)(?P<scale>) ?(?P<currency>USD|EUR|GBP|CNY|RMB|JPY|CAD|AUD|€)(?!\w)', read: money}
  - {find: '\b24/7\b', write: twenty-four seven}
  - {find: '(?<![\w./])(?P<whole>\d+[ -])?(?P<top>[1-9])/(?P<bottom>[2348]|16)(?![\d/])', read: fraction}
  - {find: '(\d ?<units>?) ?[x×*] ?(?=\d)', write: '\1 by '}
  - {find: '(?<=\d) ?[x×] (?=\w)', write: ' '}
  - {find: ' [x×] ?(?=\d+\b)', write: ' times '}
  - {find: '(?<![A-Za-z\d.])(?P<amount><number>)(?P<joint>[ -]?)(?P<unit><units>)(?![A-Za-z])(?P<before_noun>(?= (?!<not_nouns>\b)[A-Za-z]))?', read: unit}
  - {find: '(\d)(?:in\b| in\.| in(?=[,;]|$))', write: '\1 inches'}
  - {find: '(?<=[A-Z]{2} )\d{5}(?:-\d{4})?\b', read: digits}
  - {find: '(?<=\d) ?[-–~] ?(?=\d)', write: ' to '}
  - {find: '\b(?P<amount>\d{1,9})(?:st|nd|rd|th)\b', read: ordinal}
  - {find: '(?<=[A-Za-z])\d{3,}(?![\d.])|(?<![\d.,])(?:0\d+|\d{7,}+(?!\.\d))', read: digits}
  - {find: '(?<![\w.])\.(?=\d)', write: '0.'}
  - {find: '<number>(?:\.\d+)*', read: number}
  - {find: '&', write: ' and '}
  - {find: '\+', write: ' plus '}
  - {find: '%', write: ' percent '}
  - {find: '=', write: ' equals '}
  - {find: '/(?=(?:month|year|day|night|person|item|kg|lb)\b)', write: ' per '}
  - {find: ' - |—', write: ', '}
  - {find: ' -(?=\w)|(?<=\w)- ', write: '-'}

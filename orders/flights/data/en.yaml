# The first name of a cabin or an airline is the one shown and said.
cabins:
  economy: [economy, economy class, coach, main cabin, "Y"]
  premium: [premium economy, economy plus, premium, W]
  business: [business class, business, C, J]
  first: [first class, first, F]
airlines:
  AA: [American, American Airlines]
  DL: [Delta, Delta Air Lines, Delta Airlines]
  UA: [United, United Airlines]
  WN: [Southwest, Southwest Airlines]
  B6: [JetBlue, Jet Blue]
  AS: [Alaska Airlines]
  AC: [Air Canada]
  BA: [British Airways]
  AF: [Air France]
  LH: [Lufthansa]
  KL: [KLM]
  EK: [Emirates]
  SQ: [Singapore Airlines]
  QF: [Qantas]
  CA: [Air China]
  MU: [China Eastern]
  CZ: [China Southern]
  HU: [Hainan Airlines]
  CX: [Cathay Pacific, Cathay]
cities:
  New York: [New York City, NYC]
  Los Angeles: [LA, L.A.]
  San Francisco: [SF, San Fran]
  Washington: [Washington DC, DC, D.C.]
  Las Vegas: [Vegas]
  Philadelphia: [Philly]
  Beijing: [Peking]
  Xi'an: [Xian]
  Delhi: [New Delhi]
sounds: {}
title: "{airline} {number} {origin} → {destination} {day:%b} {day.day} {time} {cabin}"
name: "{airline} {number}"
place: "{city} {name}"
options: {flight: Flight, departs: Departs, cabin: Cabin}
change: Change fee and fare difference
rules:
  change: changes cost {fee}
  change_free: free changes
  change_never: no changes
  cancel: cancelling costs {fee}
  cancel_free: free cancellation
  cancel_never: only taxes are refundable
  baggage: checked baggage {baggage}
  comma: ", "
never: ["no", never, not allowed, non-refundable, nonrefundable, no changes]
free: [free]
daily: [daily, every day]
headers:
  number: [flight number, flight no, flight]
  airline: [carrier]
  origin: [from, departure airport, origin airport]
  destination: [to, arrival airport, destination airport]
  date: [day, flight date, departure date]
  until: [last date, end date]
  weekdays: [days, days of operation, frequency]
  departs: [departure, departure time, departs at, depart]
  arrives: [arrival, arrival time, arrives at, arrive]
  cabin: [class, cabin class]
  price: [fare, base fare]
  tax: [taxes, taxes and fees]
  seats: [allotment, stock, capacity]
  change_fee: [rebooking fee]
  cancel_fee: [cancellation fee, refund fee]
  baggage: [checked baggage, bags]
  active: [for sale]

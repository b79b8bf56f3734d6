not_sold: Sorry, we don't sell flights. An airline or a travel agent can book one, and I'm happy to help with anything in our shop.
tickets: flights
hints: flight|economy|business class|passport
counter: " one"
day:
  pattern: MMMM d
  weekday: EEEE
  today: today, {date}
  tomorrow: tomorrow, {date}
  day_after: "{weekday}, {date}"
  other: "{weekday}, {date}"
clock: {am: AM, pm: PM, hour: "{hour12} {half}", minutes: "{hour12}:{minute:02} {half}"}
ordinal: {n1: First, n2: Second, n3: Third, n4: Fourth, n5: Fifth, n6: Sixth}
journey: "{flight} from {origin} to {destination}, {day} at {departs}, {cabin}"
option: "{ordinal}, {airline} at {departs} for {price}."
option_with_cabin: "{ordinal}, {airline} at {departs}, {cabin} for {price}."
ask:
  route: Where are you flying from, and where to?
  origin: Which city are you leaving from?
  destination: Which city are you flying to?
  day: Which day would you like to fly?
  new_day: Which day would you like instead?
  choice: Which one would you like?
  this_one: Would you like this flight?
  nearby: Shall I show {day}?
  passenger: Please fill in the form, or tell me the passenger's name and passport or ID number.
  next_passenger: Now the next passenger, number {place}. What are their name and passport or ID number?
  document: I also need a document, so what is the passport or ID number for {name}?
  name: What is this passenger's full name?
  book: With {tax} in taxes the total is {total}. Shall I book it?
  booking: Which one do you mean?
suggest:
  day: Tomorrow|This Friday|Next Monday
  choice: Cheapest|Earliest|In the afternoon
  booked: Show my booking|Change my flight|Book the flight back
found: Here's what I found.
count:
  plain: There are {count} flights from {origin} to {destination} for {day}.
  cheapest: There are {count} flights from {origin} to {destination} for {day}, in order of price.
  earliest: There are {count} flights from {origin} to {destination} for {day}, from early to late.
  latest: There are {count} flights from {origin} to {destination} for {day}, from late to early.
  fastest: There are {count} flights from {origin} to {destination} for {day}, from short to long.
only: It's {journey}, for {price}.
as_usual: I went by your usual {usual}.
loosened: No flight matches all of that, so here is the rest of the day.
other_cabin: That cabin isn't available, so these are not in {cabin}.
partly: No flight matches everything, so I went by what you just said.
side_by_side: Here is how they compare.
beyond: There is no such flight, as the list has {count}.
only_flights: Sorry, the only travel I can book is flights.
rules_vary: Fees and baggage depend on the fare. Once you choose a flight, I'll tell you its rules before you confirm.
no_more: Those are all the flights that match.
direct: All our flights are nonstop.
one_way: I book one way at a time, so let's start with the way out.
way_back: For the return, just say book the flight back.
no_such_day: There is no such date.
sold_out: That day is sold out, with too few seats from {origin} to {destination} for {day}.
none: I found no flight to offer, from {origin} to {destination} for {day}.
none_nearby: There is none within three days either.
gap: flights from {origin} to {destination}
nearby: Nearby days have seats, {days}.
nearby_day: "{day} from {price}"
details: Here are the details. {flight} leaves {origin} at {departs} and reaches {destination} at {arrives}. The {cabin} fare is {price} plus {tax} in taxes, {total} each, and {rules}.
held:
  one: Your seat is held, for {minutes} minutes. {flight} is {price} plus {tax} in taxes, {total} in all.
  many: Your seats are held, for {minutes} minutes. {flight} is {price} plus {tax} in taxes each, {total} for {count}.
lapsed: The hold had run out, so I checked the price again.
noted: I have the passenger's details.
documents_later: I don't need a document number yet. I'll ask for it once you have chosen a flight.
form: {title: Passengers, submit: Continue, name: Full name, document: Passport or ID number}
read_back: Let me read that back. {journey}.
people: It's for {people}.
person: "{name}, document ending in {tail}"
person_in_full: "{name}, passport number {document}"
rules: For each passenger, {rules}.
issued: Your ticket is issued, and the order number ends in {tail}.
pay:
  link: Please pay {total} with the link on your screen.
  code: Please scan the code on your screen, pay {total}, and quote the order number.
  later: You owe the shop {total}.
given_up: All right, I won't book anything.
declined:
  order: All right, I won't book it, and the seats are released.
  change: All right, your ticket stays as it is.
  cancel: All right, you keep your ticket.
no_bookings: I can't find a flight booking of yours. To book one, tell me the cities and the day.
looked_up: I found your booking.
several: You have more than one trip.
booking: "{journey}, for {people}, is {status}, on the order ending in {tail}."
status: {issued: ticketed, cancelled: cancelled}
arrives: It lands at {arrives}. For each passenger, {rules}.
change:
  can: That ticket can be changed, for {fee} plus any rise in the fare.
  free: That ticket can be changed for free, apart from any rise in the fare.
  read_back: I'm holding the new flight, {journey}.
  cost: The change fee is {fee}, and the fare difference {difference}.
  fee_only: The change fee is {fee}, and no fare difference is charged or returned.
  ask: That comes to {total}. Shall I change it?
  ask_free: There's nothing to pay. Shall I change it?
  done: Your flight is changed, to {journey}.
cancel:
  read_back: Let me check before cancelling. It's {journey}, for {people}.
  back: You would get {amount} back.
  unpaid: It hasn't been paid, so the fare is no longer due.
  ask: The fee is {total}. Shall I cancel it?
  ask_free: There's no fee. Shall I cancel it?
  done: Your ticket is cancelled.
  refund: Your refund of {amount} is with the shop for approval.

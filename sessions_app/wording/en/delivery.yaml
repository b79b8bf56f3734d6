ask:
  everything: What's the delivery address? I also need a name and a phone number.
  address: What's the delivery address?
  door: What's the street address, with its number?
  area: Which city is that address in, and what's the postal code?
  name: What name should I put on it?
  name_and_phone: What name and phone number should I put on it?
  phone: What's the phone number for the delivery?
  more_digits: That phone number isn't complete, as I have {count} digits, {digits}. Go on, or say it again from the start.
bad_phone: That phone number doesn't sound right, as I heard {count} digits.
none_saved: You have no saved address yet.
saved: I've saved your address, {name}, {address}, phone {phone}.
label: {name: Name, phone: Phone, address: Address}
form: {title: Delivery details, submit: Use this address}
is: Here are your saved details, {name}, {address}.

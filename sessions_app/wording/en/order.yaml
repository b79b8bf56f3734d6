today: today
yesterday: yesterday
on_day: on {day}
and_more: '{goods} and {more} more items'
no_goods: goods
by_number: order {number}
by_tail: the order ending in {tail}
state:
  placed: not shipped yet
  unpaid: awaiting payment
  paid: paid and not shipped yet
  shipped: shipped
  delivered: delivered
  cancelled: cancelled
  refunded: refunded
status:
  placed: Your order is placed, and hasn't shipped yet.
  unpaid: Your order is awaiting payment, and hasn't shipped yet.
  paid: Your order is paid, and hasn't shipped yet.
  shipped: Your order has shipped, and is on its way.
  delivered: Your order shows as delivered.
  cancelled: That order was cancelled.
  refunded: That order was refunded.
which_it_is: That's {order}, the {goods} you bought {day}.
summary: That's {order}, the {goods} you bought {day}, for {total}.
options: 'The {name} is in {options}.'
entry: The {goods} you bought {day}, {order}, is {state}.
list: Here are your latest orders.
more: The rest are on your screen, or you can give me an order number.
several: You have more than one order.
no_fit: I can't find an order quite like that, but here is what I see.
which: Which one do you mean?
which_of_many: Which one do you mean? If it's another, tell me the item or the last digits.
is_it: Is that the one?
one_at_a_time: Let's take them one at a time. Which comes first?
say_number: Then please tell me the order number. The last four digits will do.
not_found: I can't find that order on your account.
check: Could you check the number and tell me again?
none: I can't find any orders on your account.
sign_in: If you ordered somewhere else, please sign in or open your order's link.
not_placed_yet: This order hasn't been placed yet.
as_it_is: All right, your order stays as it is.
can_cancel: It hasn't shipped, so I can cancel it.
cancelled: Your order is cancelled.
money_follows: I've requested a refund of the {amount} you paid, for the shop to approve.
return_instead: If you don't want it once it's with you, ask me for a return.
goods_are_fixed: I can't change the items or the note of a placed order.
order_again: I can cancel it so that you can order again, or our staff can change it.
address:
  can: It hasn't shipped, so the address can be changed.
  lead: Let me read the new details back.
  is: {name: 'The name is {value}.', phone: 'The phone is {value}.', address: 'The address is {value}.'}
  bad_phone: That isn't a whole phone number.
  changed: The delivery details are changed.
  ask:
    any: What is the new address, name or phone number?
    address: What is the full new address?
    name: Who should it be addressed to?
    phone: What is their full phone number?
    whole: Please give me the whole address, with the house number and the town.
  title: New delivery details
  submit: Submit
failed: Sorry, something went wrong on our side.
failure_ticket: I've opened high-priority ticket {number}, and our staff will follow up.
ticket:
  none: I can't find that ticket on your account.
  open: Our staff are still working on your ticket.
  closed: Your ticket has been closed, so please tell me if the problem is still there.

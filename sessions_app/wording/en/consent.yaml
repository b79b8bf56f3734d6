ask:
  order: The total is {total}. Shall I place the order?
  cancel: The order comes to {total}. Shall I cancel it?
  change: The amount is {total}. Shall I make the change?
  refund: The refund is {total}. Shall I request it?
ask_free:
  order: There is nothing to pay. Shall I place the order?
  cancel: Shall I cancel it?
  change: Shall I make the change?
  refund: Shall I send the request?
total: The amount is {total}.
once_more: Let me check with you once more.
need_clear_answer: I need a clear answer first.
take_your_time: Take your time, and tell me when you have decided.
expired: That request has expired. Please ask again if you still want it.
not_done: Sorry, that didn't go through.
already:
  order: Your order is already placed, and it won't be placed twice.
  cancel: That order is already cancelled.
  change: That change is already made.
  refund: Your refund request is already in.
declined:
  order: All right, I haven't ordered anything.
  cancel: All right, your order stays as it is.
  change: All right, I haven't changed anything.
  refund: All right, I haven't requested a refund.
not_yet: It hasn't gone through yet, as I need your confirmation.

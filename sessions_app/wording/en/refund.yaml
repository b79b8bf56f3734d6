can_request: I can request a refund for you.
of_goods: It's for {parts} from {order}.
money_only: It's part of what you paid for {order}, with nothing to send back.
unit: the {name}
units: '{count} of the {name}'
left_out: I've left out the {goods}, which can't be refunded.
capped: I can ask for no more than you bought and paid.
part_is_fine: You can return just a part.
which_part: Is it the {goods}?
cancel_instead: Nothing has been paid yet, so I can simply cancel it.
exchange: Exchanges are arranged by our staff.
requested: Your refund request is in.
next: You get {amount} back once the shop approves it.
ticket: Your ticket number is {number}.
status:
  requested: Your refund request is awaiting approval.
  approved: Your refund has been approved.
  rejected: I'm sorry, your refund request was declined.
stands:
  requested: You asked for {amount} on {order} {day}.
  approved: '{amount} for {order} was approved {day}.'
  rejected: '{amount} for {order} was declined {day}.'
answer: 'The shop says: {answer}.'
given: {lead: That order has had a refund., detail: '{amount} was refunded for {order}.'}
none: {lead: I don't see a refund request., detail: 'If you want to return the {goods} from {order}, just tell me.'}
# Never spoken: the articles are searched with these.
look_up:
  timing: How long does a refund take?
  exchange: Can I exchange an item?
sympathy: I see, and I'm sorry it didn't work out.

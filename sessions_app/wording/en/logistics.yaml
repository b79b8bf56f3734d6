carrier: It went with {carrier}.
tracking_number: The tracking number is {number}.
carrier_tracking_number: It went with {carrier}, tracking number {number}.
latest: 'The latest update came {day}: {text}.'
being_handled: We're still working on your ticket, number {number}.
event: {shipped: Shipped, tracking: In transit, delivered: Delivered}
did_it_arrive: Did you get it?
glad: I'm glad it reached you.
sorry:
  lost: I'm sorry your parcel has gone missing.
  stalled: I'm sorry your parcel is held up.
  damaged: I'm sorry it arrived damaged.
  wrong_delivery: I'm sorry the delivery went wrong.
  fault: I'm sorry it's giving you trouble.
opened: I've opened ticket {number} for the {goods} in {order}.
still_open: Ticket {number} for the {goods} in {order} is still open, and I've added this to it.
reopened: You told us about the {goods} in {order} before, so I've reopened ticket {number} with high priority.
earlier: Our staff will also see your earlier ticket, {number}.
next:
  lost: Our staff will check with the carrier and get back to you.
  stalled: Our staff will ask the carrier what has happened.
  damaged: Please keep the item and its packaging and take photos. Our staff will get back to you.
  wrong_delivery: Please keep anything you received. Our staff will check and get back to you.
  fault: Please keep the item. Our staff will get back to you.
or_refund: Within {days} days of delivery you can also ask me for a refund.
# Never spoken: the articles are searched with these.
look_up:
  dispatch: When do orders ship?
  arrival: How long does delivery take?
  lost: What if my parcel is lost?
  stalled: What if tracking stops and my parcel is delayed?
  damaged: What if my item arrives damaged?
  wrong_delivery: What if you sent the wrong item?
  fault: How long does the warranty last?

status:
  paid: Your order is paid.
  unpaid: We haven't received payment for it yet.
  on_delivery: It's cash on delivery, so you pay when it arrives.
  cancelled: That order was cancelled, and nothing was paid.
  refunded: That payment has been refunded.
pay_by:
  link: You can pay with the link on your screen.
  code: You can pay with the code on your screen. Please add the order number as a note.
may_lag: If you've just paid, the shop still has to confirm it, so please don't pay twice.
part_refunded: '{amount} of it has been refunded.'
staff_can_check: Our staff can look into a failed or wrong charge.

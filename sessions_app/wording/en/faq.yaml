lead: [Here's what the shop says., Here's what I found.]
unknown: Sorry, I couldn't find anything from the shop on that.
shipping:
  free: Shipping is free.
  fee: Shipping is {fee}.
  fee_or_free: Shipping is {fee}, and free from {free_from}.
  there: We deliver there.
  not_there: We don't deliver there.
  only: We deliver only to {regions}.
  differs: Other rates apply to {regions}.
  never: We don't deliver to {regions}.
returns:
  window: You can ask for a refund within {days} days of delivery, and the shop reviews it.
  same_day: You can ask for a refund only on the day of delivery, and the shop reviews it.
  excluded: There are no refunds on {categories}.
payment:
  on_delivery: Orders placed with me are cash on delivery.
  link: You get a payment link once you order, and its page shows the ways to pay.
  code: Once you order, you pay by scanning our code with {wallets}.
  own_store: You pay at the store's own checkout, which shows the ways to pay.
  later: No payment is taken here. You pay the seller after ordering.
  wechat: WeChat Pay
  alipay: Alipay
# Never spoken: the articles are searched with these.
look_up:
  payment_methods: Which payment methods do you accept?
  invoice: Can I get an invoice?
  warranty: How long is the warranty?
  dispatch: When do orders ship?
  return_postage: Who pays for return shipping?
  return_policy: How many days do I have to return an item?

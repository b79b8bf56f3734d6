lang: en
joiner: " "
name: Assistant
ai_assistant: AI shopping assistant
hello: Hi, what are you looking for?
hello_named: Hi, I'm {name}. What are you looking for?
intro: I'm an AI assistant, and I can make mistakes. Nothing is ordered until you say yes.
retention: Conversations are kept for {days} days.
heard_here: The mic sends your voice to this shop. Only text is kept.
heard_elsewhere: The mic sends your voice to this shop and its speech provider. The shop keeps only text.
browse: Show me {name}
starters: [Any offers today?, Where is my order?, What is your return policy?]
order_starters: [Where is my parcel?, What is the status of my order?, I want a refund]
order_hello: Your order
order_intro: I'm an AI assistant. Ask me about this order.
needs_script: The assistant needs JavaScript.
launcher: Ask our AI assistant

conversation: Conversation
you: You
staff: Shop staff
message: Message
placeholder: Type, or tap the mic
send: Send
talk: Talk
hold: Hold to talk
stop: Stop
mute: Mute
menu: Menu
close: Close
repeat: Say that again
states:
  listening: Listening…
  reconnecting: Reconnecting…
  thinking: Thinking…
  speaking: Speaking
  holding: Hold the mic to talk
  waiting: Waiting for a person
  staff: You are talking with a person
notices:
  insecure: Browsers allow the microphone only over HTTPS, and this page is on plain HTTP. You can still type.
  unsupported: This browser cannot use the microphone here. Try another browser, or type.
  denied: The microphone is blocked. Allow it in this site's settings, beside the address bar. You can still type.
  no_microphone: No microphone was found, or another app is using it. You can still type.
  dropped: The connection dropped. Reconnecting… Your conversation is safe, and you can still type.
  unsent: That was not sent. Check your connection and try again.
  idle: The microphone was switched off after a quiet spell.
  tap_to_hear: Sound is paused. Tap anywhere to hear the reply.
  bad_link: This order link is wrong or has expired. Ask the shop for a new one.
  bad_token: Your sign-in has expired, so you are here as a guest.
  speech_failed: The reply cannot be spoken just now, so it is shown as text.
  rate_limited: That was a lot at once. Please wait a minute.
  action_expired: That offer has expired. Ask again for a new one.
  action_replaced: That has changed in the meantime. Please check the latest details.
  unavailable: The shop cannot be reached right now. Please try again in a moment.
  timeout: That took too long. Please try again.
  failed: Something went wrong. Please try again.
join:
  title: Keep what you did as a guest?
  text: This link signs you in. If the account is yours, this device's orders, address and conversations can be added to it.
  accept: Add them
  decline: Keep apart

new_conversation: New conversation
human: Talk to a person
my_orders: My orders
no_orders: No orders yet.
push_to_talk: Push to talk
push_to_talk_hint: Best in a noisy place. Otherwise I listen hands-free.
speed: Speech speed
show_tools: Show tool calls
tools: Tool calls
tool_ok: done
tool_failed: failed

products: Products
buy: Buy
buy_now: Buy now
add_to_cart: Add to cart
choose: "Choose: {name}"
compare: Compare these
comparison: Comparison
sold_out: Sold out
few_left: Only {count} left
was: Was
quantity: Quantity
more: One more
fewer: One fewer
in_store: View in the store
cart: Cart
cart_empty: Your cart is empty.
checkout: Check out
store_checkout: Check out in the store
sources: Sources
ticket: Ticket {number}
prices: {subtotal: Subtotal, discount: Discount, coupon: Coupon, shipping: Shipping, tax: Tax, total: Total, refunded: Refunded}
pending:
  order: {title: Confirm your order, accept: Place order, decline: Not now}
  cancel: {title: Cancel this order?, accept: "Yes, cancel it", decline: Keep it}
  change: {title: Confirm the change, accept: Make the change, decline: Not now}
  refund: {title: Confirm the refund, accept: Request refund, decline: Not now}
held_until: Open until {time}
order: Order {number}
statuses: {placed: Placed, paid: Paid, shipped: Shipped, delivered: Delivered, cancelled: Cancelled, refunded: Refunded}
tracking: Tracking
pay: Pay {total}
pay_by: Please pay by {time}.
pay_code: Scan or long-press the code, pay {total}, and add {number} as the note.
pay_on_delivery: Pay on delivery.
wallets: {wechat: WeChat Pay, alipay: Alipay}

travel:  # in a shop that sells flights, these replace the strings of the same names
  hello: Hi, where would you like to fly?
  hello_named: Hi, I'm {name}. Where would you like to fly?
  starters: [I need a flight tomorrow, Show my flight bookings]
  pay_on_delivery: Please pay the shop directly.
ticket_number: Ticket {ticket}
fee: Cancellation fee
flights: Flights
flight_table: Show as a table
select: Select
flight: {number: Flight, departs: Departs, arrives: Arrives, cabin: Cabin, price: Price}

memory: What I remember
memory_on: Remember me
memory_hint: Sizes, tastes and past purchases, for this shop only.
memory_empty: Nothing is remembered about you.
forget: Forget
forget_all: Forget everything
forget_sure: Tap again to forget everything
export: Export

poster_title: Scan, and just say what you need
poster_text: Our AI assistant finds it, orders it and tracks it. No app needed.
poster_hint: Print this page from your browser's menu.
poster_warning: This address is not HTTPS, so phones cannot use the microphone and may not reach it. Set VOICESHOP_PUBLIC_URL before printing.
home_title: A shop you can talk to
home_text: Say what you need, hear what fits, and order with a yes.
home_demo: Demo shop · English
home_empty: No demo shops are installed. Each shop is at /shop/NAME/.
home_admin: Admin
home_api: API reference

carrier: 发的是{carrier}。
tracking_number: 快递单号{number}。
carrier_tracking_number: 发的是{carrier}，快递单号{number}。
latest: 最新物流是{day}的：{text}。
being_handled: 您反映的问题还在处理，工单号{number}。
event: {shipped: 已发货, tracking: 运输中, delivered: 已签收}
did_it_arrive: 您收到了吗？
glad: 收到就好，有问题随时找我。
sorry:
  lost: 很抱歉，包裹丢失的事我们来查。
  stalled: 抱歉让您久等了，物流停滞的事我们来催。
  damaged: 很抱歉，让您收到了破损的商品。
  wrong_delivery: 很抱歉，这次配送出了差错。
  fault: 很抱歉，商品出了问题。
opened: '{order}里的{goods}已经登记，工单号{number}。'
still_open: '{order}里的{goods}之前登记过，工单号{number}，还在处理，您这次说的也记上了。'
reopened: '{order}里的{goods}之前反映过问题，工单号{number}，我已经重新打开并加急了。'
earlier: 这单之前的工单{number}，客服也会一起看。
next:
  lost: 客服会向快递核实，再联系您处理。
  stalled: 客服会联系快递查明原因。
  damaged: 请保留商品和包装，拍好照片，客服会联系您。
  wrong_delivery: 客服会核实配送情况，再联系您处理。
  fault: 请保留好商品，客服会联系您。
or_refund: 签收后{days}天内，也可以找我申请退款。
# Never spoken: the articles are searched with these.
look_up:
  dispatch: 发货时间，付款后多久发货
  arrival: 几天送达
  lost: 包裹丢失怎么办
  stalled: 物流没有更新怎么办
  damaged: 包裹破损怎么办
  wrong_delivery: 发错货或者送错了怎么办
  fault: 保修多久

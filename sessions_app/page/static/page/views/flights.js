// Flights, as cards and as a table.

import { h, icon, table } from "../dom.js";
import { CLOCK, DAY, fill, money, t, when } from "../shop.js";
import { price } from "./parts.js";

/** A timetable gives the airport's own time, wherever the shopper is. */
function local(moment, options) {
  return when(`${moment.slice(0, "0000-00-00T00:00".length)}Z`, { ...options, hourCycle: "h23", timeZone: "UTC" });
}

function routeView({ departs, arrives, origin, destination }) {
  const end = (moment, airport) => h("div", h("b", local(moment, CLOCK)), h("small", `${local(moment, DAY)} · ${airport}`));
  return h("div.route", end(departs, origin), h("span"), icon("plane"), h("span"), end(arrives, destination));
}

export function bookingView({ flight, passengers }) {
  const person = ({ name, document, ticket }) =>
    h("li", `${name} ${document}`, ticket && h("small", fill(t.ticket_number, { ticket })));
  return [routeView(flight), h("ul.plain", passengers.map(person)), flight.rules && h("small", flight.rules)];
}

function card(offer, place, actions) {
  const { flight } = offer;
  const onclick = () => actions.act("flight_select", { sku: offer.sku });
  return h(
    "li.panel.flight",
    h("div.between", h("h3", place && `${place}. `, `${flight.airline} ${flight.number}`), h("span.badge", flight.cabin)),
    routeView(flight),
    flight.rules && h("small", flight.rules),
    h("div.between", price(offer), actions && h("button.secondary", { onclick, "aria-label": `${t.select}: ${flight.number}` }, t.select)),
  );
}

function row({ flight, price: amount, currency }) {
  const times = [flight.departs, flight.arrives].map((moment) => local(moment, CLOCK));
  return [flight.number, ...times, flight.cabin, money(amount, currency)];
}

/** Without `actions`, the flight has been chosen already. */
export function flightsView(offers, actions) {
  const several = offers.length > 1;
  const cards = offers.map((offer, index) => card(offer, several && index + 1, actions));
  return [
    h("ol.plain", { "aria-label": t.flights }, cards),
    several && h("details", h("summary", t.flight_table), table(t.flights, Object.values(t.flight), offers.map(row))),
  ];
}

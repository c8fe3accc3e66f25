// Lets in someone whom another site has sent: an app that wants approval, or the provider after a sign-in.

import { save } from "./storage.js";

if (location.pathname.endsWith("/authorize")) {
  location.replace(`../#/approve${location.search}`);
} else {
  // The provider's code goes into no further address.
  save("ants.sign-in-answer", location.search.slice(1));
  location.replace("../#/sign-in");
}

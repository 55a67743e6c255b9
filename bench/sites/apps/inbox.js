import { Application, Controller } from "@hotwired/stimulus";
import "@hotwired/turbo";

// A full page load would start this count again, so it shows that Turbo did the navigating.
let views = 0;

class ViewsController extends Controller {
  connect() {
    this.element.textContent = `Views without a reload: ${++views}`;
  }
}

Application.start().register("views", ViewsController);

import { css, html, LitElement } from "lit";

class TeamList extends LitElement {
  static properties = { members: { state: true } };
  static styles = css`
    .note {
      display: none;
    }
    :host([detailed]) .note {
      display: inline;
    }
  `;

  connectedCallback() {
    super.connectedCallback();
    this.load();
  }

  async load(method = "GET", name = "") {
    this.members = await (await fetch(`/api/team?name=${name}`, { method })).json();
  }

  render() {
    return html`
      <h2><slot name="heading">Unnamed team</slot> has ${this.members?.length ?? "no"} members</h2>
      <button @click=${() => this.toggleAttribute("detailed")}>Show notes</button>
      <ul>
        ${this.members?.map(
          ({ name, note }) =>
            html`<li>
              ${name} <span class="note">${note}</span> <button @click=${() => this.load("DELETE", name)}>Remove ${name}</button>
            </li>`,
        )}
      </ul>
    `;
  }
}

customElements.define("team-list", TeamList);

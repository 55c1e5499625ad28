/** `<dnd5e-checkbox>`: a form field whose value is whether it is checked. */
class Checkbox extends HTMLElement {
  static formAssociated = true;

  connectedCallback() {
    Object.assign(this, { role: "checkbox", tabIndex: 0, ariaChecked: String(this.value) });
    this.onclick = () => (this.ariaChecked = String(this.toggleAttribute("checked")));
    this.onkeydown = ({ key }) => {
      if (key === " ") this.click();
    };
  }

  get name() {
    return this.getAttribute("name");
  }
  get value() {
    return this.hasAttribute("checked");
  }
}

customElements.define("dnd5e-checkbox", Checkbox);

import { Plus } from "lucide-react";
import { Button, Section } from "../../ui/controls";
import { ItemButtons } from "../../ui/ItemButtons";
import { Menu } from "../../ui/Menu";
import { placed } from "../../ui/placed";
import { blankFields, FieldInputs, type Scope } from "./FieldInputs";
import {
  decoratorKinds,
  type FieldSpec,
  type Fields,
  fieldsIn,
  type KindSpec,
  kindOf,
  listIn,
  NAME,
  SERVICE,
  type Value,
} from "./kinds";
import { withParameters } from "./written";

interface AttachedProps {
  noun: "decorator" | "service";
  kinds: KindSpec[];
  items: Value[];
  scope: Scope;
  onChange(items: Value[]): void;
}

/** A node's decorators or its services. */
function Attached({ noun, kinds, items, scope, onChange }: AttachedProps) {
  const add = ({ kind, fields }: KindSpec) => {
    const blank = blankFields(fields, scope);
    onChange([...items, fields.length === 0 ? kind : { [kind]: "", ...blank }]);
  };
  const adder =
    noun === "service" ? (
      <Button label="Add service" icon={Plus} quiet onClick={() => add(SERVICE)} />
    ) : (
      <Menu
        label="Add decorator"
        icon={Plus}
        items={() => kinds.map((spec) => ({ label: `${spec.kind}: ${spec.help}`, run: () => add(spec) }))}
      />
    );
  return (
    <Section title={noun === "service" ? "Services" : "Decorators, outermost first"} aside={adder}>
      <div className="stack">
        {placed(items).map(({ item, place }) => {
          const spec = kindOf(kinds, item);
          const name = `${noun} ${place + 1}`;
          return (
            <fieldset key={place} className="card stack attached" aria-label={name}>
              <div className="row">
                <strong>{noun === "service" ? noun : spec?.kind}</strong>
                <span className="muted small grow clip">{spec?.help}</span>
                <ItemButtons name={name} items={items} place={place} onChange={onChange} />
              </div>
              {spec && (
                <FieldInputs
                  specs={spec.fields}
                  fields={fieldsIn(item)}
                  scope={scope}
                  onChange={(fields) => onChange(items.with(place, { [spec.kind]: "", ...fields }))}
                />
              )}
            </fieldset>
          );
        })}
      </div>
    </Section>
  );
}

interface NodeFormProps {
  /** Those of its kind, and those that its parent asks for. */
  specs: FieldSpec[];
  fields: Fields;
  scope: Scope;
  onChange(fields: Fields): void;
}

/** All of a node but its children. */
export function NodeForm({ specs, fields, scope, onChange }: NodeFormProps) {
  const put = (field: string) => (items: Value[]) =>
    onChange({ ...fields, [field]: items.length > 0 ? items : undefined });
  return (
    <>
      <FieldInputs
        specs={[...specs, NAME]}
        fields={fields}
        scope={scope}
        onChange={(next) => onChange(withParameters(scope.file, next))}
      />
      <Attached
        noun="decorator"
        kinds={decoratorKinds(scope.file)}
        items={listIn(fields.decorators)}
        scope={scope}
        onChange={put("decorators")}
      />
      <Attached
        noun="service"
        kinds={[SERVICE]}
        items={listIn(fields.services)}
        scope={scope}
        onChange={put("services")}
      />
    </>
  );
}
